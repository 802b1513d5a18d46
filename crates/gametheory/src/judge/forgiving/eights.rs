//! Looks at eight bytes at once, as a `u64` whose lowest byte is the first.

/// Times a byte, it has that byte in all eight places.
const EACH: u64 = 0x0101_0101_0101_0101;

/// How many of the bytes come before the first space or control character.
#[inline]
pub fn before_blank(bytes: [u8; 8]) -> usize {
    let bytes = u64::from_le_bytes(bytes);
    // Only such a byte gains its top bit by this subtraction. Its borrow spoils only later ones.
    let blanks = bytes.wrapping_sub(EACH * u64::from(b'!')) & !bytes & (EACH * 0x80);
    blanks.trailing_zeros() as usize / 8
}

/// What `str::parse` gives, but sooner.
#[inline]
pub fn parse_whole(token: &str) -> Option<u64> {
    short_number(token.as_bytes()).or_else(|| token.parse().ok())
}

/// The value of 1 to 19 digits, which are too few to overflow.
#[inline]
fn short_number(digits: &[u8]) -> Option<u64> {
    if !(1..=19).contains(&digits.len()) {
        return None;
    }
    let (mut number, rest) = match digits.split_first_chunk() {
        Some((&eight, rest)) => (eight_digits(eight)?, rest),
        None => (0, digits),
    };
    for &byte in rest {
        number = number * 10 + u64::from(char::from(byte).to_digit(10)?);
    }
    Some(number)
}

#[inline]
fn eight_digits(bytes: [u8; 8]) -> Option<u64> {
    let ones = u64::from_le_bytes(bytes) ^ (EACH * u64::from(b'0'));
    // A byte is at most 9 if it stays below 16 with 6 added.
    if (ones | ones.wrapping_add(EACH * 6)) & (EACH * 0xf0) != 0 {
        return None;
    }
    // Each step joins neighbours into a number of twice as many digits.
    let twos = (ones * 10 + (ones >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (twos * 100 + (twos >> 16)) & 0x0000_ffff_0000_ffff;
    Some((fours * 10_000 + (fours >> 32)) & 0xffff_ffff)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::Random;

    #[test]
    fn the_first_blank_is_found_among_any_bytes() {
        for [first, second] in (0..=u16::MAX).map(u16::to_le_bytes) {
            for place in 0..7 {
                let mut bytes = [b'7'; 8];
                (bytes[place], bytes[place + 1]) = (first, second);
                let expected = bytes.iter().take_while(|&&byte| byte > b' ').count();
                assert_eq!(before_blank(bytes), expected, "{bytes:?}");
            }
        }
    }

    #[test]
    fn numbers_of_every_length_parse_as_in_std() {
        let mut random = Random(14);
        let mut tokens = vec![u64::MAX.to_string(), (u128::from(u64::MAX) + 1).to_string()];
        for length in 0..=26 {
            tokens.extend(["0".repeat(length), "9".repeat(length)]);
            for _ in 0..200 {
                tokens.push((0..length).map(|_| random.below(10).to_string()).collect());
            }
        }
        for token in tokens {
            assert_eq!(parse_whole(&token), token.parse().ok(), "{token}");
        }
    }

    #[test]
    fn any_character_in_any_place_parses_as_in_std() {
        for character in ('\0'..='\u{ff}').chain(['３', '\u{10ffff}']) {
            for length in 0..=20 {
                for place in 0..=length {
                    let mut token = "10293847561029384756"[..length].to_owned();
                    token.insert(place, character);
                    assert_eq!(parse_whole(&token), token.parse().ok(), "{token:?}");
                }
            }
        }
    }
}
