## Eigene Zeichen: Eckzahlen und eigene Käfige

kept-too-many = Es ist Platz für { $most } eigene Käfige. Entferne einen, um einen weiteren zu behalten.
