## The player's own marks: corner marks and kept cages

kept-too-many = A tray has room for { $most } cages of your own. Remove one to keep another.
