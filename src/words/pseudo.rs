//! The test language. Its length shows where a translation would not fit, and its accents show
//! up any text that does not come from the catalogue.

use std::borrow::Cow;

/// Extra letters for every ten. German and Russian often need that many.
const EXTRA_IN_TEN: usize = 4;
const PLAIN: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED: &str = "áḃçďéḟĝĥíĵķļṁñóṗɋŕšţúṽŵẋýžÁḂÇĎÉḞĜĤÍĴĶĻṀÑÓṖɊŔŠŢÚṼŴẊÝŽ";

/// Accents every letter, and repeats letters at even intervals to make the text longer.
pub fn transform(text: &str) -> Cow<'_, str> {
    let letters = text.chars().filter(char::is_ascii_alphabetic).count();
    let extra = (text.chars().count() * EXTRA_IN_TEN).div_ceil(10);
    let (mut result, mut seen) = (String::new(), 0);
    for character in text.chars() {
        match PLAIN.find(character).and_then(|index| ACCENTED.chars().nth(index)) {
            Some(accented) => {
                let repeats = (seen + 1) * extra / letters - seen * extra / letters;
                result.extend(std::iter::repeat_n(accented, 1 + repeats));
                seen += 1;
            }
            None => result.push(character),
        }
    }
    result.into()
}

#[test]
fn text_is_accented_and_forty_percent_longer() {
    assert_eq!(transform("Best score"), "Ḃéššţ ššçóóŕéé");
    assert_eq!(transform(" · "), " · ");
}
