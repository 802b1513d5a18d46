//! A small allocator. A freed small block waits in a list for its size. A large one goes back among
//! the holes, which are listed by address so that neighbours merge. The last hole has no end.

use std::alloc::{GlobalAlloc, Layout};
use std::arch::wasm32::{memory_grow, memory_size, unreachable};
use std::ptr::null_mut;

const PAGE: usize = 1 << 16;
/// Every block's size and address is a multiple of this.
const GRAIN: usize = 16;
const LARGEST_SMALL: usize = 512;

struct Hole {
    next: *mut Hole,
    size: usize,
}

static mut SMALL: [*mut Hole; LARGEST_SMALL / GRAIN + 1] = [null_mut(); _];
static mut HOLES: *mut Hole = null_mut();
/// The highest address that a hole has had. Beyond its header, memory is still zero.
static mut HIGHEST: usize = 0;

struct Heap;

#[global_allocator]
static HEAP: Heap = Heap;

// SAFETY: there is one thread, and each block is either in use or in exactly one list.
unsafe impl GlobalAlloc for Heap {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let size = rounded(layout.size());
        unsafe {
            if layout.align() > GRAIN {
                let block = carve(size + layout.align(), None);
                return block.add(block.addr().wrapping_neg() & (layout.align() - 1));
            }
            if size <= LARGEST_SMALL && !SMALL[size / GRAIN].is_null() {
                let block = SMALL[size / GRAIN];
                SMALL[size / GRAIN] = (*block).next;
                return block.cast();
            }
            carve(size, None)
        }
    }

    /// Leaves new pages untouched, so that they take no memory until they are used.
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        unsafe {
            let highest = HIGHEST;
            let block = self.alloc(layout);
            block.write_bytes(0, layout.size().min(highest.saturating_sub(block.addr()) + GRAIN));
            block
        }
    }

    #[inline(never)]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        let (block, size) = (block.cast::<Hole>(), rounded(layout.size()));
        unsafe {
            if size <= LARGEST_SMALL {
                (*block).next = SMALL[size / GRAIN];
                SMALL[size / GRAIN] = block;
                return;
            }
            let (mut link, mut before) = (&raw mut HOLES, null_mut());
            while *link < block {
                before = *link;
                link = &raw mut (*before).next;
            }
            *block = Hole { next: *link, size };
            *link = block;
            merge_with_next(block);
            merge_with_next(before);
        }
    }

    /// Grows a large block in place where it can.
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        let (old, new) = (rounded(layout.size()), rounded(size));
        unsafe {
            if LARGEST_SMALL < old && old < new && !carve(new - old, Some(block.add(old))).is_null()
            {
                return block;
            }
            let moved = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
            moved.copy_from(block, size.min(layout.size()));
            self.dealloc(block, layout);
            moved
        }
    }
}

fn rounded(size: usize) -> usize {
    (size + GRAIN - 1) & !(GRAIN - 1)
}

/// Cuts `size` bytes from the first hole that has them. Null if that hole has to be `at` a place
/// and there is none.
#[inline(never)]
unsafe fn carve(size: usize, at: Option<*mut u8>) -> *mut u8 {
    unsafe {
        if HOLES.is_null() {
            let start = memory_size::<0>() * PAGE;
            HOLES = new_hole(start, Hole { next: null_mut(), size: isize::MAX as usize });
        }
        let mut link = &raw mut HOLES;
        while !(*link).is_null() {
            let hole = *link;
            let Hole { next, size: room } = *hole;
            if room >= size && at.is_none_or(|at| at == hole.cast()) {
                let rest = Hole { next, size: room - size };
                *link = if room == size { next } else { new_hole(hole.addr() + size, rest) };
                return hole.cast();
            }
            link = &raw mut (*hole).next;
        }
        if at.is_none() { unreachable() } else { null_mut() }
    }
}

/// Ends the program if memory cannot grow that far.
unsafe fn new_hole(address: usize, hole: Hole) -> *mut Hole {
    if memory_grow::<0>((address / PAGE + 1).saturating_sub(memory_size::<0>())) == usize::MAX {
        unreachable();
    }
    unsafe {
        HIGHEST = HIGHEST.max(address);
        *(address as *mut Hole) = hole;
    }
    address as *mut Hole
}

unsafe fn merge_with_next(hole: *mut Hole) {
    if let Some(Hole { next, size }) = unsafe { hole.as_mut() }
        && hole.addr() + *size == next.addr()
    {
        (*size, *next) = unsafe { (*size + (**next).size, (**next).next) };
    }
}
