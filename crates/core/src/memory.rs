//! Vectors that the system may refuse. All memory that grows with the row is asked for here, so
//! that running out of it is an error and not the end of the caller's process.

use bytemuck::Zeroable;

use crate::Error;

/// An empty vector with room for `capacity` values.
pub(crate) fn with_capacity<T>(capacity: usize) -> Result<Vec<T>, Error> {
    let mut values = Vec::new();
    values
        .try_reserve_exact(capacity)
        .map_err(|_| Error::OutOfMemory)?;
    Ok(values)
}

/// `len` zeros. A page of them costs nothing until it is touched.
pub(crate) fn zeroed<T: Zeroable>(len: usize) -> Result<Vec<T>, Error> {
    bytemuck::try_zeroed_vec(len).map_err(|()| Error::OutOfMemory)
}
