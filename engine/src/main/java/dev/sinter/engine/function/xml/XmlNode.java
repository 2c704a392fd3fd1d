package dev.sinter.engine.function.xml;

import java.util.List;

/** A part of a document. Names keep their prefixes, as namespaces are not resolved. */
sealed interface XmlNode {
    record Element(String name, List<Attribute> attributes, List<XmlNode> children) implements XmlNode {}

    record Text(String text) implements XmlNode {}

    record Comment(String text) implements XmlNode {}

    record Instruction(String target, String data) implements XmlNode {}

    record Attribute(String name, String value) {}
}
