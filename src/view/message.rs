//! The text that appears on the field. The view says what is meant, and the interface words it.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldCaption {
    /// Scrap was collected or refunded.
    ScrapGained(u32),
    /// A ship collected a weapon level.
    PowerUp,
    HullLost(u32),
    /// The frame ran out of its drawing budget, and some of the field is left out.
    TooMuchToDraw,
}

/// Turns a message into text in the player's language.
pub type Wording<'a> = &'a dyn Fn(FieldCaption) -> String;
