//! A sum, or a product of any size.

use calcudoku_engine::puzzle::Op;

/// No value has a larger factor.
const PRIMES: [i64; 25] =
    [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71, 73, 79, 83, 89, 97];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Amount {
    Sum(i64),
    /// A few columns multiply to more than any number type holds, so a product is kept as its factors.
    Product {
        /// −1, 0 or 1.
        sign: i64,
        /// How often each prime divides it. One is negative only halfway through a working.
        powers: [i32; PRIMES.len()],
    },
}

impl Amount {
    /// What no squares make. `op` adds or multiplies.
    pub(super) fn nothing(op: Op) -> Self {
        if op == Op::Multiply { Self::Product { sign: 1, powers: [0; PRIMES.len()] } } else { Self::Sum(0) }
    }

    /// None for a product that no values could make.
    pub(super) fn of(op: Op, number: i64) -> Option<Self> {
        if op != Op::Multiply {
            return Some(Self::Sum(number));
        }
        let mut rest = number.abs();
        let mut powers = [0; PRIMES.len()];
        for (power, prime) in powers.iter_mut().zip(PRIMES) {
            while rest > 1 && rest % prime == 0 {
                rest /= prime;
                *power += 1;
            }
        }
        (rest <= 1).then_some(Self::Product { sign: number.signum(), powers })
    }

    /// With `other` added, or multiplied in, so many times. A negative count takes it off, which a factor of 0 forbids.
    pub(super) fn with(self, other: Self, times: i32) -> Option<Self> {
        match (self, other) {
            (Self::Sum(sum), Self::Sum(other)) => Some(Self::Sum(sum.checked_add(other.checked_mul(times.into())?)?)),
            (_, Self::Product { sign: 0, .. }) => (times > 0).then_some(other),
            (Self::Product { sign: 0, .. }, _) => Some(self),
            (Self::Product { sign, powers }, Self::Product { sign: other_sign, powers: others }) => {
                Some(Self::Product {
                    sign: if times % 2 == 0 { sign } else { sign * other_sign },
                    powers: std::array::from_fn(|prime| powers[prime] + times * others[prime]),
                })
            }
            _ => None,
        }
    }

    /// The amount which, taken so many times, makes this one. None unless that is a whole number, and only one.
    pub(super) fn shared_by(self, divisor: i32) -> Option<Self> {
        match self {
            Self::Sum(sum) => (sum % i64::from(divisor) == 0).then(|| Self::Sum(sum / i64::from(divisor))),
            Self::Product { powers, .. } => (divisor == 1 && powers.iter().all(|&power| power >= 0)).then_some(self),
        }
    }

    /// None for a product that is too large.
    pub fn number(self) -> Option<i64> {
        match self {
            Self::Sum(sum) => Some(sum),
            Self::Product { sign, .. } => {
                self.factors().try_fold(sign, |product, (prime, power)| product.checked_mul(prime.checked_pow(power)?))
            }
        }
    }

    pub fn is_negative(self) -> bool {
        matches!(self, Self::Sum(..0) | Self::Product { sign: ..0, .. })
    }

    /// A product's primes, each with its power.
    pub fn factors(self) -> impl Iterator<Item = (i64, u32)> {
        let powers = if let Self::Product { powers, .. } = self { powers } else { [0; PRIMES.len()] };
        PRIMES.into_iter().zip(powers).filter(|&(_, power)| power > 0).map(|(prime, power)| (prime, power as u32))
    }
}
