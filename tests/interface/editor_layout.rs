//! The editor's text fits in every language.
