// Only the first flood spreads; the others stand like rocks.
use std::collections::VecDeque;
use std::io::stdin;

fn main() {
    let lines: Vec<String> = stdin().lines().skip(1).map(Result::unwrap).collect();
    let width = lines[0].len() + 1;
    let rocks = "X".repeat(width);
    let mut cells = format!("{rocks}{}X{rocks}", lines.join("X")).into_bytes();
    let find = |symbol: &u8| cells.iter().position(|cell| cell == symbol);
    let mut queue: VecDeque<_> = b"*S".iter().filter_map(find).map(|at| (at, 0)).collect();
    while let Some((at, minute)) = queue.pop_front() {
        for next in [at - 1, at + 1, at - width, at + width] {
            if cells[next] == b'D' && cells[at] == b'S' {
                println!("{}", minute + 1);
                return;
            }
            if cells[next] == b'.' {
                cells[next] = cells[at];
                queue.push_back((next, minute + 1));
            }
        }
    }
    println!("KAKTUS");
}
