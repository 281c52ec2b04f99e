//! A straight line through measurements, by least squares.

pub struct Trend {
    pub mean: f64,
    pub slope: f64,
    /// The slope's standard error.
    pub error: f64,
}

impl Trend {
    /// Fits a line to the points. `None` for fewer than three.
    pub fn through(points: &[(f64, f64)]) -> Option<Self> {
        let count = points.len() as f64;
        let sum =
            |term: &dyn Fn(f64, f64) -> f64| points.iter().map(|&(x, y)| term(x, y)).sum::<f64>();
        let (middle, mean) = (sum(&|x, _| x) / count, sum(&|_, y| y) / count);
        let spread = sum(&|x, _| (x - middle).powi(2));
        let slope = sum(&|x, y| (x - middle) * (y - mean)) / spread;
        let misfit = sum(&|x, y| (y - mean - slope * (x - middle)).powi(2));
        let error = (misfit / (count - 2.0) / spread).sqrt();
        (points.len() >= 3).then_some(Self { mean, slope, error })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_a_fit_worked_on_paper() {
        let points = [(1.0, 2.0), (2.0, 4.0), (3.0, 5.0), (4.0, 4.0), (5.0, 5.0)];
        let Trend { mean, slope, error } = Trend::through(&points).unwrap();
        assert_eq!(
            format!("{mean:.4} {slope:.4} {error:.4}"),
            "4.0000 0.6000 0.2828"
        );
        assert!(Trend::through(&points[..2]).is_none());
    }
}
