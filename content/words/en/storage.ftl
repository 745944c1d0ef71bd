### Warnings about the player's own files: settings, progress and runs.

# $cause is one of the lower-case messages below, or text from the system.
storage-cannot-save = Can't save { $path }: { $cause }
storage-no-home = Can't save: there is no home folder.
storage-read-only = it is read-only
storage-unreadable = it can't be read: { $cause }
storage-too-large = it is larger than { $max } MiB
storage-newer-format = it is from a newer Star Picket, and is left as it is

## Damaged files. $error names the file and its damage. $name is the file's new name.

storage-garbled = it is garbled
storage-truncated = it is cut short
storage-empty = it is empty
storage-bad-line = on line { $line }, { $cause }
storage-set-aside =
    { $error }
    It was set aside as { $name }.
storage-restored =
    { $error }
    It was set aside as { $name }. The last good copy is in use.
storage-reset =
    { $error }
    It was set aside as { $name }. Starting afresh.

## Mistakes in settings.toml. Don't translate [keys], which is a heading in that file.

settings-line-ignored =
    { $error }
    That line is ignored.
settings-set-twice = `{ $name }` is set twice
settings-bad-window = expected a width and a height, such as [1280, 720]
settings-under-keys = this `{ $name }` belongs above [keys]
settings-unknown-key-name = unknown key name `{ $name }`
# $action is an action's title, such as "Fly up".
settings-key-count = "{ $action }" needs one or two keys of its own
settings-key-conflict = the key { $key } would do two things
