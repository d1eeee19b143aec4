//! The reasons that a scripted pass gives for its changes.

base::rules! {
    ADDED = "script_added";
    REMOVED = "script_removed";
    REWRITTEN = "script_rewritten";
}
