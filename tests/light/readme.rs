#[test]
fn the_readmes_program_is_the_flashlight_example() {
    let (readme, example) = (include_str!("../../README.md"), include_str!("../../examples/flashlight.rs"));
    let block = readme.lines().skip_while(|line| *line != "```rust").skip(1).take_while(|line| *line != "```");
    assert!(block.eq(example.lines()) && example.lines().count() <= 25);
}
