//! Finds a product that is overwritten before it is used.
//!
//! `mul` leaves its low byte in r0, which the compiler also uses as a scratch register: to keep the
//! status flags while it reaches past the first 63 bytes of a stack frame. It sometimes puts such
//! an access, or a call, between a `mul` and the instruction that fetches the product.

use std::collections::BTreeSet;

struct Instruction<'a> {
    address: u32,
    name: &'a str,
    operands: Vec<&'a str>,
    /// Where it jumps or branches to.
    target: Option<u32>,
}

impl<'a> Instruction<'a> {
    /// Reads a line of `avr-objdump -d`.
    fn parse(line: &'a str) -> Option<Self> {
        let (code, comment) = line.split_once(';').unwrap_or((line, ""));
        let mut columns = code.split('\t').map(str::trim);
        let address = u32::from_str_radix(columns.next()?.strip_suffix(':')?, 16).ok()?;
        let name = columns.nth(1)?;
        let operands = columns.next().unwrap_or_default().split(", ").collect();
        let target = comment
            .split_whitespace()
            .next()
            .filter(|_| name.ends_with("jmp") || name.starts_with("br"));
        let target = target.and_then(|hex| u32::from_str_radix(hex.strip_prefix("0x")?, 16).ok());
        Some(Self {
            address,
            name,
            operands,
            target,
        })
    }

    fn spoils_r0(&self) -> bool {
        self.name.ends_with("call") || (self.name == "in" && self.operands == ["r0", "0x3f"])
    }

    fn fetches_r0(&self) -> bool {
        self.operands.get(1) == Some(&"r0")
            && !(self.name == "out" && self.operands[0] == "0x3f")
            && self.operands[0] != "r0"
    }

    fn sets_r0(&self) -> bool {
        self.name.contains("mul")
            || self.operands == [""] && self.name == "lpm"
            || (self.operands[0] == "r0" && self.name != "push")
    }
}

/// Whether any path through a function's disassembly fetches r0 after it has been spoiled.
pub fn is_in(function: &str) -> bool {
    let code: Vec<Instruction<'_>> = function.lines().filter_map(Instruction::parse).collect();
    let mut pending: Vec<usize> = (0..code.len())
        .filter(|&at| code[at].spoils_r0())
        .map(|at| at + 1)
        .collect();
    let mut seen = BTreeSet::new();
    while let Some(at) = pending.pop() {
        let Some(instruction) = code.get(at).filter(|_| seen.insert(at)) else {
            continue;
        };
        if instruction.fetches_r0() {
            return true;
        }
        if instruction.sets_r0() {
            continue;
        }
        pending.extend(instruction.target.and_then(|target| {
            code.binary_search_by_key(&target, |other| other.address)
                .ok()
        }));
        match instruction.name {
            "sbrc" | "sbrs" | "sbic" | "sbis" | "cpse" => pending.extend([at + 1, at + 2]),
            "rjmp" | "jmp" | "ijmp" | "eijmp" | "ret" | "reti" => {}
            _ => pending.push(at + 1),
        }
    }
    false
}

#[cfg(test)]
mod tests {
    fn listing(instructions: &[&str]) -> String {
        let line = |(index, text): (usize, &&str)| {
            format!(
                "  {:x}:\t00 00       \t{}\n",
                2 * index,
                text.replacen(' ', "\t", 1)
            )
        };
        instructions.iter().enumerate().map(line).collect()
    }

    #[test]
    fn a_far_stack_access_is_harmful_only_between_the_product_and_its_use() {
        let (product, fetch) = ("mul r30, r22", "mov r26, r0");
        let (save, restore) = ("in r0, 0x3f\t; 63", "out 0x3f, r0\t; 63");
        let over_one = "rjmp .+2\t; 0xa <f+0xa>";
        assert!(super::is_in(&listing(&[
            product, save, restore, over_one, "ret", fetch
        ])));
        assert!(super::is_in(&listing(&[product, "rcall .+99", fetch])));
        assert!(!super::is_in(&listing(&[
            save, restore, product, fetch, save, restore, "ret"
        ])));
        assert!(!super::is_in(&listing(&[
            product, save, restore, over_one, fetch, "ret"
        ])));
    }
}
