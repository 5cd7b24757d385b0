//! The firmware tests. They are one program, so that the simulator is linked once.

mod match3;
mod driver;
mod snake;
mod tetromino;
mod threes;
