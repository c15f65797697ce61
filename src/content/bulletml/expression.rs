//! BulletML's arithmetic.

pub const MOST_PARAMETERS: usize = 9;

/// Bounds how deep parsing and evaluating can go.
const MOST_TERMS: usize = 200;

/// One that was not passed is 1.
pub type Parameters = [f64; MOST_PARAMETERS];

pub trait Variables {
    fn rank(&self) -> f64;
    /// A fresh draw each time.
    fn rand(&mut self) -> f64;
    /// An operator is applied.
    fn work(&mut self);
}

#[derive(Clone, Debug, PartialEq)]
pub enum Expression {
    Number(f64),
    Parameter(u8),
    Rank,
    Rand,
    Apply(Operator, Box<[Expression; 2]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

impl Operator {
    fn apply(self, left: f64, right: f64) -> f64 {
        match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            Self::Divide => left / right,
            Self::Remainder => left % right,
        }
    }
}

impl Expression {
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut parser = Parser {
            rest: text.trim(),
            terms: 0,
        };
        let expression = parser.level(0)?;
        if parser.rest.is_empty() {
            Ok(expression)
        } else {
            Err(parser.unexpected("an operator"))
        }
    }

    pub(super) fn negated(self) -> Self {
        match self {
            Self::Number(number) => Self::Number(-number),
            other => Self::Apply(Operator::Multiply, Box::new([Self::Number(-1.0), other])),
        }
    }

    /// Inlined for the leaves, which most expressions are.
    #[inline(always)]
    pub fn evaluate(&self, parameters: &Parameters, variables: &mut impl Variables) -> f64 {
        match self {
            Self::Number(number) => *number,
            Self::Parameter(index) => parameters[usize::from(*index)],
            Self::Rank => variables.rank(),
            Self::Rand => variables.rand(),
            Self::Apply(operator, operands) => {
                evaluate_both(*operator, operands, parameters, variables)
            }
        }
    }
}

#[inline(never)]
fn evaluate_both(
    operator: Operator,
    [left, right]: &[Expression; 2],
    parameters: &Parameters,
    variables: &mut impl Variables,
) -> f64 {
    variables.work();
    operator.apply(
        left.evaluate(parameters, variables),
        right.evaluate(parameters, variables),
    )
}

/// Loosest first.
const LEVELS: [&[(&str, Operator)]; 2] = [
    &[("+", Operator::Add), ("-", Operator::Subtract)],
    &[
        ("*", Operator::Multiply),
        ("/", Operator::Divide),
        ("%", Operator::Remainder),
    ],
];

struct Parser<'a> {
    rest: &'a str,
    terms: usize,
}

impl Parser<'_> {
    fn take(&mut self, token: &str) -> bool {
        self.rest
            .strip_prefix(token)
            .map(|rest| self.rest = rest.trim_start())
            .is_some()
    }

    fn unexpected(&self, wanted: &str) -> String {
        match self.rest.chars().take(12).collect::<String>() {
            found if found.is_empty() => format!("expected {wanted}, but the expression ends"),
            found => format!("expected {wanted} at `{found}`"),
        }
    }

    fn level(&mut self, level: usize) -> Result<Expression, String> {
        let Some(operators) = LEVELS.get(level) else {
            return self.term();
        };
        let mut left = self.level(level + 1)?;
        while let Some(&(_, operator)) = operators.iter().find(|(sign, _)| self.take(sign)) {
            left = join(operator, left, self.level(level + 1)?)?;
        }
        Ok(left)
    }

    fn term(&mut self) -> Result<Expression, String> {
        self.terms += 1;
        if self.terms > MOST_TERMS {
            return Err(format!("an expression has at most {MOST_TERMS} terms"));
        }
        if self.take("-") {
            return self.term().map(Expression::negated);
        }
        if self.take("(") {
            let inside = self.level(0)?;
            return if self.take(")") {
                Ok(inside)
            } else {
                Err(self.unexpected("`)`"))
            };
        }
        for (name, variable) in [("$rank", Expression::Rank), ("$rand", Expression::Rand)] {
            if self.take(name) {
                return Ok(variable);
            }
        }
        if let [b'$', digit @ b'1'..=b'9', ..] = *self.rest.as_bytes() {
            self.rest = self.rest[2..].trim_start();
            return Ok(Expression::Parameter(digit - b'1'));
        }
        let length = self
            .rest
            .find(|letter: char| !letter.is_ascii_digit() && letter != '.')
            .unwrap_or(self.rest.len());
        let digits = &self.rest[..length];
        let number = digits
            .parse()
            .map_err(|_| self.unexpected("a number, $rank, $rand or $1 to $9"))?;
        self.take(digits);
        Ok(Expression::Number(number))
    }
}

/// Works out at once what does not depend on a variable.
fn join(operator: Operator, left: Expression, right: Expression) -> Result<Expression, String> {
    match (left, right) {
        (_, Expression::Number(0.0))
            if matches!(operator, Operator::Divide | Operator::Remainder) =>
        {
            Err("this divides by zero".to_owned())
        }
        (Expression::Number(left), Expression::Number(right)) => {
            Ok(Expression::Number(operator.apply(left, right)))
        }
        (left, right) => Ok(Expression::Apply(operator, Box::new([left, right]))),
    }
}
