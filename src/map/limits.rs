//! The most that a map may hold. `docs/limits.md` lists these, and a test keeps it in step.

/// Bytes in any one file.
pub const FILE_BYTES: u64 = 64 << 20;
