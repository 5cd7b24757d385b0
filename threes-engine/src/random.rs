//! The private generator. Each engine has its own copy, so that it depends on no other crate.

use crate::Seed;

/// Marsaglia's 32-bit xorshift. The shifts 8, 9 and 23 have the full period, and each is
/// within one bit of a whole number of bytes, which an 8-bit chip moves for free.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct Random(u32);

impl Random {
    /// Scrambles the seed, since small states would all give the same first draw.
    #[cfg_attr(target_arch = "avr", inline(never))]
    pub(crate) const fn new(seed: Seed) -> Self {
        let mut state = seed.wrapping_add(0x9E37_79B9);
        state = fold(state).wrapping_mul(0x85EB_CA6B);
        state = fold(state).wrapping_mul(0xC2B2_AE35);
        // Zero is the one state that xorshift never leaves.
        Self(match fold(state) {
            0 => 1,
            state => state,
        })
    }

    /// Carries on from a [`state`](Self::state), which is never 0.
    pub(crate) const fn resume(state: u32) -> Self {
        Self(state)
    }

    pub(crate) const fn state(&self) -> u32 {
        self.0
    }

    /// A number below `limit`, or 0 if that is 0. A multiply and a shift replace the slow `%`.
    #[cfg_attr(target_arch = "avr", inline(never))]
    #[cfg_attr(not(target_arch = "avr"), inline)]
    pub(crate) fn below(&mut self, limit: u8) -> u8 {
        self.0 ^= self.0 << 8;
        self.0 ^= self.0 >> 9;
        self.0 ^= self.0 << 23;
        let [_, _, low, high] = self.0.to_le_bytes();
        scale(low, high, limit)
    }
}

/// Mixes the high half into the low.
#[cfg_attr(target_arch = "avr", inline(never))]
const fn fold(state: u32) -> u32 {
    state ^ (state >> 16)
}

/// The top byte of a 16-bit number times `limit`. AVR multiplies only bytes in hardware, and the
/// compiler sees that these are bytes only if they come as arguments.
#[cfg_attr(target_arch = "avr", inline(never))]
#[cfg_attr(not(target_arch = "avr"), inline)]
fn scale(low: u8, high: u8, limit: u8) -> u8 {
    if cfg!(not(target_arch = "avr")) {
        return ((u32::from(u16::from_le_bytes([low, high])) * u32::from(limit)) >> 16) as u8;
    }
    let times_limit = |byte: u8| u16::from(byte) * u16::from(limit);
    ((times_limit(high) + (times_limit(low) >> 8)) >> 8) as u8
}
