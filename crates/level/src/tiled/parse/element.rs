//! A Tiled file as a tree of TMX elements, whichever format it came in.

use std::borrow::Cow;
use std::ops::Range;

use quick_xml::escape::escape;

pub type Str<'a> = Cow<'a, str>;

#[derive(Debug, Default)]
pub struct Element<'a> {
    pub tag: &'a str,
    pub line: usize,
    /// Its place in the text, if that is XML.
    pub whole: Range<usize>,
    /// The place between its tags; `None` if it closes itself.
    pub content: Option<Range<usize>>,
    pub attributes: Vec<(Str<'a>, Str<'a>)>,
    pub children: Vec<Element<'a>>,
    pub text: Str<'a>,
}

impl<'a> Element<'a> {
    pub fn new(tag: &'a str, line: usize) -> Self {
        Self { tag, line, ..Self::default() }
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(known, _)| known == name).map(|(_, value)| &**value)
    }

    pub fn parsed<T: std::str::FromStr>(&self, name: &str) -> Option<T> {
        self.get(name)?.parse().ok()
    }

    pub fn take(&mut self, name: &str) -> Option<Str<'a>> {
        let index = self.attributes.iter().position(|(known, _)| known == name)?;
        Some(self.attributes.swap_remove(index).1)
    }

    pub fn set(&mut self, name: &'a str, value: impl ToString) {
        self.take(name);
        self.attributes.push((name.into(), value.to_string().into()));
    }

    pub fn set_if_absent(&mut self, name: &'a str, value: impl ToString) {
        if self.get(name).is_none() {
            self.set(name, value);
        }
    }

    pub fn take_children(&mut self, tag: &str) -> Vec<Self> {
        self.children.extract_if(.., |child| child.tag == tag).collect()
    }

    pub fn to_xml(&self) -> String {
        let mut xml = String::new();
        self.write(&mut xml);
        xml
    }

    fn write(&self, xml: &mut String) {
        xml.extend(["<", self.tag]);
        for (name, value) in &self.attributes {
            xml.extend([" ", name, "=\"", &escape(&**value), "\""]);
        }
        // The `tiled` crate loses its place after a tileset reference that is not self-closed.
        if self.children.is_empty() && self.text.is_empty() {
            return xml.push_str("/>");
        }
        xml.extend([">", &escape(&*self.text)]);
        self.children.iter().for_each(|child| child.write(xml));
        xml.extend(["</", self.tag, ">"]);
    }
}

/// Turns rising offsets in a text into line numbers, in one pass over it.
pub struct Lines<'a> {
    text: &'a [u8],
    offset: usize,
    line: usize,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text: text.as_bytes(), offset: 0, line: 1 }
    }

    pub fn at(&mut self, offset: usize) -> usize {
        if let Some(passed) = self.text.get(self.offset..offset) {
            self.line += passed.iter().filter(|&&byte| byte == b'\n').count();
            self.offset = offset;
        }
        self.line
    }
}
