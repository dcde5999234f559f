// Repaints the whole map every minute: slow, but the maps are small.
use std::io::read_to_string;

fn main() {
    let text = read_to_string(std::io::stdin()).unwrap();
    let mut map: Vec<Vec<u8>> = text.split_whitespace().skip(2).map(Vec::from).collect();
    for minute in 1.. {
        let old = map.clone();
        let near = |r: usize, c: usize, what: u8| {
            [(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)]
                .iter()
                .any(|&(r, c)| old.get(r).and_then(|row| row.get(c)) == Some(&what))
        };
        for (r, row) in map.iter_mut().enumerate() {
            for (c, cell) in row.iter_mut().enumerate() {
                match *cell {
                    b'D' if near(r, c, b'S') => return println!("{minute}"),
                    b'.' | b'S' if near(r, c, b'*') => *cell = b'*',
                    b'.' if near(r, c, b'S') => *cell = b'S',
                    _ => {}
                }
            }
        }
        if map == old {
            return println!("KAKTUS");
        }
    }
}
