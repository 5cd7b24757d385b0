//! Large values that live outside the stack.

/// Gives `&'static mut` to a static with a constant first value. It panics if it runs twice.
///
/// AVR reaches only the first 63 bytes of a stack frame directly, and each access past them takes
/// five instructions. Building a game there can cost more flash than its rules, and holds the
/// temporaries on the stack for good. A static is copied from flash at start-up instead.
#[macro_export]
macro_rules! place {
    ($type:ty = $value:expr) => {{
        static mut VALUE: $type = $value;
        static mut TAKEN: bool = false;
        // SAFETY: the flag lets only the first caller through, and no interrupt can come
        // between its test and its change.
        let first = $crate::without_interrupts(|_| unsafe { !(&raw mut TAKEN).replace(true) });
        assert!(first);
        // With the address hidden, each access is through a pointer, which takes half the flash.
        let value = ::core::hint::black_box(&raw mut VALUE);
        // SAFETY: this is the only reference that is ever made.
        unsafe { &mut *value }
    }};
}
