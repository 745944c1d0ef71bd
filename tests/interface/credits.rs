//! The credits carry the third-party notices, for a binary that is passed on alone.

use crate::player::Player;
use starpicket::storage::Profile;
use std::collections::HashSet;

#[test]
fn every_line_of_the_notices_can_be_read_by_turning_the_pages() {
    let mut reader = Player::at_title(Profile::default());
    reader.click_through(&["Credits", "Libraries"]);
    let mut read = HashSet::new();
    for _ in 0..200 {
        read.extend(reader.lines().iter().map(|line| line.text.clone()));
        reader.click("Next");
    }
    let notices = include_str!("../../licences/libraries.txt");
    assert_eq!(notices.lines().find(|&line| !line.is_empty() && !read.contains(line)), None);
    assert!(notices.contains("Mozilla Public License") && notices.contains("UNICODE LICENSE"));
}
