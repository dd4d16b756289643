//! `rowpuzzle man`.

use std::io;

use clap_mangen::Man;

use crate::error::Result;
use crate::output;
use crate::status::Status;

pub fn run(command: clap::Command) -> Result<Status> {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    let man = Man::new(command.clone());
    let mut page = Vec::new();
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_description_section(&mut page)?;
    man.render_options_section(&mut page)?;
    for subcommand in command.get_subcommands().filter(|it| !it.is_hide_set()) {
        page.extend(section(subcommand)?.bytes());
    }
    man.render_extra_section(&mut page)?;
    output::print(String::from_utf8_lossy(&page).replace(".SH EXTRA", ".SH \"EXIT STATUS\""))?;
    Ok(Status::Yes)
}

/// The generator gives each subcommand a page of its own. Here that becomes one section, so that
/// there is a single file to install and to search.
fn section(subcommand: &clap::Command) -> io::Result<String> {
    let man = Man::new(subcommand.clone());
    let mut body = Vec::new();
    man.render_synopsis_section(&mut body)?;
    man.render_description_section(&mut body)?;
    man.render_options_section(&mut body)?;
    let body = String::from_utf8_lossy(&body).replace("\n.SH ", "\n.SS ");
    let name = subcommand.get_name().to_uppercase();
    Ok(format!(".SH \"THE {name} COMMAND\"\n{body}"))
}
