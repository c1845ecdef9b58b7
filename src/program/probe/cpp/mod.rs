//! The probe for C and C++. `patch` rewrites the source to call what is in `runtime`.

#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod patch;
