//! Classic exact-cover problems, as plain lists.

pub struct Problem {
    pub primary: usize,
    pub secondary: usize,
    pub options: Vec<Vec<usize>>,
}

impl Problem {
    pub fn build(&self) -> killer::ExactCover {
        let mut cover = killer::ExactCover::new(self.primary, self.secondary).unwrap();
        self.options.iter().for_each(|option| cover.add_option(option).unwrap());
        cover
    }
}

/// Rows and columns are primary, and diagonals secondary.
pub fn queens(n: usize) -> Problem {
    let queen = |square: usize| {
        let (row, col) = (square / n, square % n);
        vec![row, n + col, 2 * n + row + col, 5 * n - 1 + row - col]
    };
    Problem { primary: 2 * n, secondary: 4 * n - 1, options: (0..n * n).map(queen).collect() }
}

/// One pigeon more than there are holes. The search tries every order before it finds no cover.
pub fn pigeonholes(holes: usize) -> Problem {
    let pigeons = holes + 1;
    let options = (0..pigeons * holes).map(|pair| vec![pair / holes, pigeons + pair % holes]);
    Problem { primary: pigeons, secondary: holes, options: options.collect() }
}

/// The twelve pentominoes, then the squares of the board.
pub fn pentominoes(rows: i32, cols: i32) -> Problem {
    const PIECES: [&str; 12] = [
        ".##/##./.#.",
        "#####",
        "####/#...",
        "###./..##",
        "##/##/#.",
        "###/.#./.#.",
        "#.#/###",
        "#../#../###",
        "#../##./.##",
        ".#./###/.#.",
        "####/.#..",
        "##./.#./.##",
    ];
    let mut options = std::collections::BTreeSet::new();
    for (piece, picture) in PIECES.iter().enumerate() {
        let lines = picture.split('/').zip(0..);
        let squares =
            lines.flat_map(|(line, y)| line.match_indices('#').map(move |(x, _)| (y, x as i32)));
        let mut shape: Vec<(i32, i32)> = squares.collect();
        for turn in 0..8 {
            shape = shape.iter().map(|&(y, x)| if turn == 4 { (x, y) } else { (x, -y) }).collect();
            shape.sort();
            for anchor in 0..rows * cols {
                let square = |&(y, x): &(i32, i32)| {
                    let (row, col) =
                        (anchor / cols + y - shape[0].0, anchor % cols + x - shape[0].1);
                    (row < rows && (0..cols).contains(&col))
                        .then_some((12 + row * cols + col) as usize)
                };
                let items = [Some(piece)].into_iter().chain(shape.iter().map(square));
                options.extend(items.collect::<Option<Vec<usize>>>());
            }
        }
    }
    Problem {
        primary: 12 + (rows * cols) as usize,
        secondary: 0,
        options: options.into_iter().collect(),
    }
}
