//! A set of small numbers, as a sparse bit vector. Nearly all points-to sets fit one word.

#[derive(Clone, Default)]
pub(super) struct Numbers {
    /// Those below 64.
    low: u64,
    /// The others, in rising order. None is empty.
    high: Vec<Word>,
}

/// Which of the numbers from `64 * index` on are in the set.
#[derive(Clone, Copy)]
struct Word {
    index: u32,
    bits: u64,
}

impl Word {
    fn of(number: u32) -> Word {
        Word { index: number / 64, bits: 1 << (number % 64) }
    }
}

impl Numbers {
    pub fn of(number: u32) -> Numbers {
        match Word::of(number) {
            Word { index: 0, bits } => Numbers { low: bits, high: Vec::new() },
            word => Numbers { low: 0, high: vec![word] },
        }
    }

    pub fn is_empty(&self) -> bool {
        self.low == 0 && self.high.is_empty()
    }

    pub fn contains(&self, number: u32) -> bool {
        match Word::of(number) {
            Word { index: 0, bits } => self.low & bits != 0,
            sought => self.find(sought).is_ok_and(|at| self.high[at].bits & sought.bits != 0),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = u32> + '_ {
        let mut word = Word { index: 0, bits: self.low };
        let mut later = self.high.iter();
        std::iter::from_fn(move || {
            if word.bits == 0 {
                word = *later.next()?;
            }
            let lowest = word.bits.trailing_zeros();
            word.bits &= word.bits - 1;
            Some(64 * word.index + lowest)
        })
    }

    /// Adds `others`. Those that are new go into `news` too.
    pub fn add(&mut self, others: &Numbers, news: &mut Numbers) {
        news.low |= others.low & !self.low;
        self.low |= others.low;
        for &word in &others.high {
            let bits = self.add_word(word);
            if bits != 0 {
                news.add_word(Word { bits, ..word });
            }
        }
    }

    /// Returns the bits that are new.
    fn add_word(&mut self, word: Word) -> u64 {
        match self.find(word) {
            Ok(at) => {
                let new = word.bits & !self.high[at].bits;
                self.high[at].bits |= new;
                new
            }
            Err(at) => {
                self.high.insert(at, word);
                word.bits
            }
        }
    }

    fn find(&self, sought: Word) -> Result<usize, usize> {
        self.high.binary_search_by_key(&sought.index, |word| word.index)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_new_numbers_are_news() {
        let mut set = Numbers::of(70);
        let mut news = Numbers::default();
        for number in [3, 70, 200, 64, 3] {
            set.add(&Numbers::of(number), &mut news);
        }
        assert_eq!(Vec::from_iter(set.iter()), [3, 64, 70, 200]);
        assert_eq!(Vec::from_iter(news.iter()), [3, 64, 200]);
        assert!(set.contains(200) && !set.contains(6) && !set.contains(136));
    }
}
