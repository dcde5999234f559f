// The table of moves has room for 500 by 500 cells.
use std::io::{self, Read};

const MOVES: [(i32, i32, char); 4] = [(0, 1, 'R'), (1, 0, 'D'), (0, -1, 'L'), (-1, 0, 'U')];

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let grid: Vec<&[u8]> = input.lines().skip(1).map(str::as_bytes).collect();
    let cell = |y: i32, x: i32| *grid.get(y as usize).and_then(|r| r.get(x as usize)).unwrap_or(&0);
    let y = grid.iter().position(|row| row.contains(&b'A')).unwrap();
    let x = grid[y].iter().position(|&c| c == b'A').unwrap();
    let mut came = [[4_usize; 500]; 500];
    let mut queue = std::collections::VecDeque::from([(y as i32, x as i32)]);
    while let Some((mut y, mut x)) = queue.pop_front() {
        if cell(y, x) == b'B' {
            let mut path = vec![];
            while cell(y, x) != b'A' {
                let (dy, dx, letter) = MOVES[came[y as usize][x as usize]];
                path.push(letter);
                (y, x) = (y - dy, x - dx);
            }
            println!("YES\n{}\n{}", path.len(), path.iter().rev().collect::<String>());
            return;
        }
        for (k, (dy, dx, _)) in MOVES.iter().enumerate() {
            let (y, x) = (y + dy, x + dx);
            if b".B".contains(&cell(y, x)) && came[y as usize][x as usize] == 4 {
                came[y as usize][x as usize] = k;
                queue.push_back((y, x));
            }
        }
    }
    println!("NO");
}
