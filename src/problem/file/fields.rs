//! A problem file as a flat list of fields, and back. A draft is made of these, and a form edits them.

use super::KEYS;
use super::entry::{Entry, Table};
use crate::error::Error;
use serde::{Deserialize, Serialize};
use toml::de::DeValue;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Field {
    /// Empty for the top of the file.
    pub table: String,
    pub key: String,
    pub value: Value,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Value {
    Flag(bool),
    /// A number is held as it is written.
    Text(String),
    List(Vec<String>),
}

/// Stands for a table that has no keys.
const EMPTY_TABLE: &str = "";

impl Field {
    pub fn new(table: &str, key: &str, text: impl ToString) -> Self {
        Self { table: table.into(), key: key.into(), value: Value::Text(text.to_string()) }
    }

    pub fn empty_table(table: &str) -> Self {
        Self::new(table, EMPTY_TABLE, "")
    }
}

/// In the order of the file, which need not be a right one.
pub fn fields_of(text: &str) -> Result<Vec<Field>, Error> {
    let field = |table: &str, entry: &Entry| {
        let value = match entry.value {
            &DeValue::Boolean(flag) => Value::Flag(flag),
            DeValue::Array(items) => {
                Value::List(items.iter().filter_map(|it| Some(it.get_ref().as_str()?.into())).collect())
            }
            _ => Value::Text(entry.word()?.into()),
        };
        Ok::<_, Error>(Field { table: table.into(), key: entry.key.into(), value })
    };
    let (document, mut fields) = (super::parse(text)?, Vec::new());
    for entry in &Table::new(text, &document, 0).entries {
        match entry.table() {
            Ok(table) if table.entries.is_empty() => fields.push(Field::empty_table(entry.key)),
            Ok(table) => {
                table.entries.iter().try_for_each(|inner| field(entry.key, inner).map(|it| fields.push(it)))?
            }
            Err(_) => fields.push(field("", entry)?),
        }
    }
    Ok(fields)
}

/// The file, laid out as those of the catalogue are.
pub fn file_of(fields: &[Field]) -> String {
    let place = |field: &Field| {
        let name = if field.table.is_empty() { &field.key } else { &field.table };
        let is_section = !["", "title", "statement"].contains(&field.table.as_str());
        (is_section, KEYS.iter().position(|key| key == name), name.clone())
    };
    let mut fields: Vec<&Field> = fields.iter().collect();
    fields.sort_by_key(|field| place(field));
    let (mut text, mut section) = (String::new(), "");
    for field @ Field { table, key, value } in fields {
        let is_section = place(field).0;
        if is_section && std::mem::replace(&mut section, table) != table {
            text += &format!("\n[{}]\n", quoted_key(table));
        }
        let is_prose = ["title", "statement", "input", "example", "reference"].contains(&place(field).2.as_str());
        let value = match value {
            _ if key == EMPTY_TABLE => continue,
            Value::Flag(flag) => flag.to_string(),
            Value::Text(text) if !is_prose && is_number(text) && table != "output" => text.clone(),
            Value::Text(text) => quoted(text),
            Value::List(items) => format!("[{}]", items.iter().map(|item| quoted(item)).collect::<Vec<_>>().join(", ")),
        };
        let prefix = if is_section || table.is_empty() { String::new() } else { format!("{table}.") };
        text += &format!("{prefix}{} = {value}\n", quoted_key(key));
    }
    text
}

fn is_number(text: &str) -> bool {
    text.parse::<f64>().is_ok_and(|number| number.abs() < 1e15 && number.to_string() == text)
}

fn quoted_key(key: &str) -> String {
    if crate::problem::function::is_name(key) { key.into() } else { quoted(key) }
}

/// JSON's escapes are all TOML's too. Several lines are left as they are, so that a program or a grid can be read.
fn quoted(text: &str) -> String {
    let text = text.replace("\r\n", "\n");
    let is_plain = !text.contains("'''") && !text.contains(|it: char| it.is_control() && it != '\n' && it != '\t');
    match text.contains('\n') && is_plain {
        true => format!("'''\n{}\n'''", text.trim_end_matches('\n')),
        false => serde_json::Value::from(text).to_string().replace('\u{7f}', "\\u007f"),
    }
}
