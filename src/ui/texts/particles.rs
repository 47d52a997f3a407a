//! Korean particles, which change with the sound that ends the word before them.

/// Each particle after a consonant, and after a vowel.
const PAIRS: [(&str, &str); 5] = [("을", "를"), ("이", "가"), ("은", "는"), ("과", "와"), ("으로", "로")];

#[derive(PartialEq)]
enum Ending {
    Vowel,
    /// ㄹ, a consonant that takes 로 as a vowel does.
    Rieul,
    Consonant,
}

/// The form of `particle`, given in either form, that follows a word whose last letter or digit is `last`.
/// `None` if it is not one that changes.
pub fn agreeing(particle: &str, last: char) -> Option<&'static str> {
    let &(closed, open) = PAIRS.iter().find(|pair| pair.0 == particle || pair.1 == particle)?;
    Some(match ending(last) {
        Ending::Vowel => open,
        Ending::Rieul if open == "로" => open,
        _ => closed,
    })
}

fn ending(last: char) -> Ending {
    const FINALS: u32 = 28;
    const RIEUL: u32 = 8;
    match last.to_ascii_lowercase() {
        '가'..='힣' => match (last as u32 - '가' as u32) % FINALS {
            0 => Ending::Vowel,
            RIEUL => Ending::Rieul,
            _ => Ending::Consonant,
        },
        // Read as 일, 칠, 팔 and 엘.
        '1' | '7' | '8' | 'l' => Ending::Rieul,
        // A last 0 is read as 영, 십, 백, 천, 만 or 억; the others as 삼, 육, 엠 and 엔.
        '0' | '3' | '6' | 'm' | 'n' => Ending::Consonant,
        _ => Ending::Vowel,
    }
}
