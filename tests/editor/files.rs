//! Saving loses nothing and overwrites nothing, and unsaved work is kept.

use crate::home::Home;
use starpicket::{
    content::review::Piece,
    editor::{
        edit::Edit,
        project::{Project, SaveError},
    },
};
use std::{fs, path::Path};

fn rename(project: &mut Project, name: &str) {
    project.document.edit(Edit::Set(Piece::Mission, "name", name.into()));
    assert!(project.has_changes());
}

#[test]
fn a_name_is_only_text_and_never_takes_another_missions_file() {
    let home = Home::new();
    for (name, stem) in [
        ("../x", "x"),
        ("/x/", "x-2"),
        ("C:\\x", "c-x"),
        ("\"\"\" ''' \nhull = 1", "hull-1"),
        ("..", "mission"),
        ("NUL", "nul-mission"),
        ("Évasion Ёж", "évasion-ёж"),
        (&"я".repeat(500), &"я".repeat(40)),
    ] {
        let mut project = Project::fresh(home.data());
        rename(&mut project, name);
        project.save().unwrap();
        let saved = home.custom(stem);
        assert_eq!((saved.name.as_str(), saved.hull), (name, 20));
    }
}

#[test]
fn a_file_keeps_its_line_ends_and_its_maps_indent() {
    let home = Home::new();
    let rows = format!("\t{}\r\n", ".".repeat(32)).repeat(15);
    let text = format!("# Mine\r\nname = \"Old\"\r\nmap = \"\"\"\r\n{rows}\"\"\"\r\n");
    let mut project =
        Project::open(&home.write("m.toml", &format!("\u{feff}{text}")), None).unwrap();
    rename(&mut project, "New");
    let map = project.document.playable().unwrap().map.clone();
    project.document.edit(Edit::Paint(map.into()));
    project.save().unwrap();
    assert_eq!(home.read("m.toml"), text.replace("Old", "New"));
}

#[test]
fn saving_stops_at_changes_made_outside() {
    let home = Home::new();
    for was_there in [true, false] {
        let path = home.path(&format!("{was_there}.toml"));
        if was_there {
            fs::write(&path, "name = 'First'").unwrap();
        }
        let mut project = Project::open(&path, home.data()).unwrap();
        rename(&mut project, "Mine");
        fs::write(&path, "name = 'Theirs'").unwrap();
        assert!(matches!(project.save(), Err(SaveError::ChangedOutside)));
        assert_eq!(fs::read_to_string(&path).unwrap(), "name = 'Theirs'");

        project.reload().unwrap();
        assert_eq!(project.title(), "Theirs");
        project.document.undo();
        project.save().unwrap();
        assert!(fs::read_to_string(&path).unwrap().contains("Mine"));
    }
}

#[test]
fn a_file_that_is_not_text_is_neither_opened_nor_saved_over() {
    let (home, picture) = (Home::new(), b"\x89PNG\r\n");
    let path = home.write("m.toml", "name = 'Mine'");
    let mut project = Project::open(&path, None).unwrap();
    fs::write(&path, picture).unwrap();
    for save in [Project::save, Project::overwrite] {
        assert!(matches!(save(&mut project), Err(SaveError::Failed(_))));
    }
    assert_eq!(fs::read(&path).unwrap(), picture);
    assert!(Project::open(&path, None).is_err());
    assert!(Project::open(&home.path("new.run"), None).is_err());
}

#[test]
fn a_failed_save_says_why_and_keeps_the_work() {
    let home = Home::new();
    let path = home.write("locked.toml", "name = 'Locked'");
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    let mut project = Project::open(&path, None).unwrap();
    rename(&mut project, "Changed");
    assert!(
        matches!(project.save(), Err(SaveError::Failed(why)) if why.to_string().contains("read-only"))
    );
    assert!(
        matches!(project.save_copy(), Err(SaveError::Failed(why)) if why.to_string().contains("no home"))
    );
    assert!(project.has_changes() && project.update_draft().is_err());
}

#[test]
fn a_draft_is_offered_only_once_its_editor_has_gone_and_only_for_its_file() {
    let home = Home::new();
    let path = home.write("m.toml", "name = 'Saved'");
    let open = |path: &Path| Project::open(path, home.data()).unwrap();
    let mut first = open(&path);
    rename(&mut first, "Unsaved");
    first.update_draft().unwrap();
    assert!(open(&path).abandoned_draft().is_none());
    drop(first);
    assert!(open(&home.path("other.toml")).abandoned_draft().is_none());

    fs::write(&path, "name = 'Changed since'").unwrap();
    let mut second = open(&path);
    let (draft_file, draft) = second.abandoned_draft().unwrap();
    second.restore(draft_file, draft);
    assert_eq!(second.title(), "Unsaved");
    assert!(matches!(second.save(), Err(SaveError::ChangedOutside)));
    second.overwrite().unwrap();
    assert_eq!(fs::read_dir(home.path("data/drafts")).unwrap().count(), 0);
}
