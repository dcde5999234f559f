//! Reads and writes the file formats of the judges.
