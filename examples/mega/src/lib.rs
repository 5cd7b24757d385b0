//! Parts that several of the Mega's firmwares share.
#![no_std]
