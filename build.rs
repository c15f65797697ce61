//! Whole folders of assets are embedded, and Cargo does not see those change by itself.

fn main() {
    println!("cargo::rerun-if-changed=assets/rules");
    println!("cargo::rerun-if-changed=assets/campaign");
    println!("cargo::rerun-if-changed=assets/baked");
}
