//! Pictures of boards in a frame of `+`, `-` and `|`, as terminal games and forum posts draw them.

/// A row of a picture, and its line in the text.
pub type Row = (Vec<char>, usize);

/// The first and last column of a line's `+--+`.
fn rule(line: &[char]) -> Option<(usize, usize)> {
    let left = line.windows(2).position(|pair| pair == ['+', '-'])?;
    let right = left + 1 + line[left + 1..].iter().position(|&letter| letter != '-')?;
    (line[right] == '+').then_some((left, right))
}

pub fn rows(text: &str) -> Vec<Row> {
    text.split('\n').map(|line| line.chars().collect()).zip(1..).collect()
}

/// The rows within a frame, less all that is written round it. `None` if there is no frame, and
/// an error with the line at which it breaks.
pub fn inside(rows: &[Row]) -> Option<Result<Vec<Row>, usize>> {
    let (top, (left, right)) =
        rows.iter().enumerate().find_map(|(index, (row, _))| Some((index, rule(row)?)))?;
    let mut inside = Vec::new();
    for (row, line) in &rows[top + 1..] {
        match row.get(left..=right) {
            Some(['|', cells @ .., '|']) => inside.push((cells.to_vec(), *line)),
            _ if rule(row) == Some((left, right)) && !inside.is_empty() => return Some(Ok(inside)),
            _ => return Some(Err(*line)),
        }
    }
    Some(Err(rows.len()))
}
