//! Small sets as the bits of a word. A loop over so few bits beats `count_ones` on AVR.

/// How many bits are set.
#[cfg_attr(target_arch = "avr", inline(never))]
pub(crate) const fn count(mut bits: u16) -> u8 {
    let mut count = 0;
    while bits != 0 {
        count += bits as u8 & 1;
        bits >>= 1;
    }
    count
}

/// The place of the set bit that has `index` set bits below it, or else of the highest.
#[cfg_attr(target_arch = "avr", inline(never))]
pub(crate) const fn nth(mut bits: u16, mut index: u8) -> u8 {
    let mut place = 0;
    while bits > 1 {
        if bits as u8 & 1 != 0 {
            if index == 0 {
                break;
            }
            index -= 1;
        }
        (bits, place) = (bits >> 1, place + 1);
    }
    place
}
