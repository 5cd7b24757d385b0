//! The engine through its public API.

mod model;
mod naive;
mod rules;
mod text;
