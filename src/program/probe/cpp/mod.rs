//! The probe for C and C++. `patch` rewrites the source to call what is in `runtime`.

pub(crate) mod patch;
