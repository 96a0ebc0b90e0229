//! Other systems keep their own allocator.

use std::alloc::System;

pub const HEAP: System = System;

pub fn is_address_space_limited() -> bool {
    false
}
