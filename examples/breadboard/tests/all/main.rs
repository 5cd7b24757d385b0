//! The firmware tests. They are one program, so that the simulator is linked once.

mod driver;
mod match3;
mod selftest;
mod snake;
mod tetromino;
mod threes;
mod wiring;
