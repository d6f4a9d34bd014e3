//! Prime factors, which turn a product into one sum of exponents for each prime.

use crate::puzzle::Layout;

/// The primes that divide one of the layout's values.
pub(super) fn primes(layout: &Layout) -> impl Iterator<Item = i64> {
    let primes = (2..100).filter(|number| (2..*number).all(|divisor| number % divisor != 0));
    primes.filter(|&prime| layout.values().iter().any(|&value| exponent(prime, value.into()) > 0))
}

/// How often a prime divides a number. For zero it is 0.
pub(super) fn exponent(prime: i64, mut number: i64) -> i64 {
    let mut times = 0;
    while number != 0 && number % prime == 0 {
        number /= prime;
        times += 1;
    }
    times
}
