//! What crosses between C and Rust: errors, text, arrays and structs that may grow.

use std::cell::RefCell;
use std::ffi::{CStr, CString, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};

use leadroom::{Error, Problem};

use crate::camera::LeadroomCamera;

/// How a call went. Take any value but `LEADROOM_OK` as a failure, since more may be added.
#[repr(C)]
#[derive(Clone, Copy, PartialEq, Eq)]
#[expect(clippy::enum_variant_names, reason = "C has no namespaces")]
pub enum LeadroomStatus {
    LeadroomOk = 0,
    /// A tree, map, name, value or saved state was refused. Nothing has changed.
    LeadroomBadInput = 1,
    /// A null pointer, text that is not UTF-8, a wrong `size` or an index out of range.
    /// Nothing has changed.
    LeadroomBadCall = 2,
    /// A fault in leadroom itself. Free the camera.
    LeadroomInternalError = 3,
}

pub struct Failure {
    status: LeadroomStatus,
    message: String,
}

pub type Outcome<T = ()> = Result<T, Failure>;

impl Failure {
    pub fn bad_call(cause: impl Into<String>, remedy: &str) -> Self {
        let message = Problem::error(cause, remedy).to_string();
        Self { status: LeadroomStatus::LeadroomBadCall, message }
    }

    pub fn null(parameter: &str) -> Self {
        Self::bad_call(format!("`{parameter}` is null"), "give a valid pointer")
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self { status: LeadroomStatus::LeadroomBadInput, message: error.to_string() }
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Error::from(problem).into()
    }
}

thread_local! {
    static LAST_ERROR: RefCell<CString> = RefCell::default();
}

/// Why the last failed call on this thread failed, one problem to a line: the place, the cause and
/// the remedy. It is never null, and lasts until the next failure on this thread.
#[unsafe(no_mangle)]
pub extern "C" fn leadroom_error() -> *const c_char {
    LAST_ERROR.try_with(|message| message.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}

/// Runs the body of a C function, and turns its error or panic into a status and a message.
#[inline]
pub fn guard(body: impl FnOnce() -> Outcome) -> LeadroomStatus {
    match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => LeadroomStatus::LeadroomOk,
        Ok(Err(failure)) => report(&failure),
        Err(panic) => {
            let text = panic.downcast_ref::<String>().map(String::as_str);
            let text = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("a panic");
            let problem = Problem::error(format!("leadroom failed: {text}"), "report it as a bug");
            let status = LeadroomStatus::LeadroomInternalError;
            report(&Failure { status, message: problem.to_string() })
        }
    }
}

#[cold]
fn report(failure: &Failure) -> LeadroomStatus {
    // A thread that is ending has nowhere to keep the message.
    let _ = LAST_ERROR.try_with(|message| message.replace(c_string(&failure.message)));
    failure.status
}

/// As [`guard`], for a function whose first argument is the camera.
#[inline]
pub unsafe fn with_camera(
    camera: *mut LeadroomCamera,
    body: impl FnOnce(&mut LeadroomCamera) -> Outcome,
) -> LeadroomStatus {
    guard(|| body(unsafe { camera.as_mut() }.ok_or_else(|| Failure::null("camera"))?))
}

pub fn c_string(text: &str) -> CString {
    CString::new(text.replace('\0', "\u{fffd}")).unwrap_or_default()
}

pub unsafe fn text<'a>(pointer: *const c_char, parameter: &str) -> Outcome<&'a str> {
    unsafe { optional_text(pointer, parameter) }?.ok_or_else(|| Failure::null(parameter))
}

pub unsafe fn optional_text<'a>(
    pointer: *const c_char,
    parameter: &str,
) -> Outcome<Option<&'a str>> {
    if pointer.is_null() {
        return Ok(None);
    }
    unsafe { CStr::from_ptr(pointer) }.to_str().map(Some).map_err(|error| {
        let cause = format!("`{parameter}` is not UTF-8 at byte {}", error.valid_up_to());
        Failure::bad_call(cause, "convert it to UTF-8")
    })
}

pub unsafe fn array<'a, T>(first: *const T, count: usize, parameter: &str) -> Outcome<&'a [T]> {
    if count == 0 {
        Ok(&[])
    } else if first.is_null() {
        Err(Failure::null(parameter))
    } else if count > isize::MAX as usize / size_of::<T>() {
        Err(Failure::bad_call(
            format!("`{parameter}` cannot hold {count} items"),
            "check the count",
        ))
    } else {
        Ok(unsafe { std::slice::from_raw_parts(first, count) })
    }
}

pub unsafe fn output<'a, T>(pointer: *mut T, parameter: &str) -> Outcome<&'a mut T> {
    unsafe { pointer.as_mut() }.ok_or_else(|| Failure::null(parameter))
}

/// A `repr(C)` struct that starts with its own size as a `u32`, so that fields can be added at its
/// end: a program built with an older header gives, and gets, only the fields that it knows.
pub trait Growable: Copy + Default {
    /// Its size in the first release. Never change it.
    const FIRST_SIZE: usize;
    /// The macro that initialises it in C.
    const INIT: &str;
}

/// A caller's growable struct, whose size has been checked.
pub struct CallerStruct<T> {
    pointer: *mut T,
    size: usize,
}

impl<T: Growable> CallerStruct<T> {
    #[inline]
    pub unsafe fn new(pointer: *const T, parameter: &str) -> Outcome<Self> {
        let size = unsafe { pointer.cast::<u32>().as_ref() };
        let size = *size.ok_or_else(|| Failure::null(parameter))? as usize;
        if (T::FIRST_SIZE..=size_of::<T>()).contains(&size) {
            return Ok(Self { pointer: pointer.cast_mut(), size });
        }
        let remedy = format!("start from {}, and use a library as new as the header", T::INIT);
        Err(Failure::bad_call(format!("`{parameter}->size` is {size}"), &remedy))
    }

    #[inline]
    pub fn read(&self) -> T {
        let mut value = T::default();
        // SAFETY: `new` found that the caller's struct has `size` bytes, and that ours has too.
        unsafe { (&raw mut value).cast::<u8>().copy_from(self.pointer.cast(), self.size) };
        value
    }

    #[inline]
    pub unsafe fn write(&self, value: T) {
        unsafe {
            self.pointer.cast::<u8>().copy_from((&raw const value).cast(), self.size);
            self.pointer.cast::<u32>().write(self.size as u32);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_status_and_a_message() {
        assert!(guard(|| panic!("{} went wrong", 7)) == LeadroomStatus::LeadroomInternalError);
        let message = unsafe { CStr::from_ptr(leadroom_error()) }.to_string_lossy();
        assert!(message.contains("7 went wrong"), "{message}");
    }

    #[test]
    fn a_program_built_before_a_struct_grew_keeps_working() {
        #[repr(C)]
        #[derive(Clone, Copy, Default)]
        struct Grown {
            size: u32,
            old: u32,
            new: u32,
        }
        impl Growable for Grown {
            const FIRST_SIZE: usize = 8;
            const INIT: &str = "";
        }
        let mut memory = [8u32, 5, 99];
        let Ok(old) = (unsafe { CallerStruct::<Grown>::new(memory.as_mut_ptr().cast(), "") })
        else {
            panic!("the older size was refused");
        };
        assert_eq!([old.read().old, old.read().new], [5, 0]);
        unsafe { old.write(Grown { size: 12, old: 6, new: 7 }) };
        assert_eq!(memory, [8, 6, 99]);
    }
}
