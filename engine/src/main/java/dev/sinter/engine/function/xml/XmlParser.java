package dev.sinter.engine.function.xml;

import static dev.sinter.ErrorCondition.MALFORMED_RECORD_IN_PARSING;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Excerpt;
import dev.sinter.engine.function.xml.XmlNode.Attribute;
import dev.sinter.engine.function.xml.XmlNode.Comment;
import dev.sinter.engine.function.xml.XmlNode.Element;
import dev.sinter.engine.function.xml.XmlNode.Instruction;
import dev.sinter.engine.function.xml.XmlNode.Text;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** Reads documents into trees. All the XML functions read through it, so its guards hold for them all. One thread uses it. */
final class XmlParser {
    /** The trees are walked by recursion. */
    static final int DEEPEST = 500;

    private final XMLInputFactory factory = XMLInputFactory.newDefaultFactory();

    XmlParser() {
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        factory.setProperty(XMLInputFactory.IS_COALESCING, true);
        // Later JDKs have lower limits of their own, which would make the answers depend on the JDK.
        factory.setProperty("jdk.xml.maxElementDepth", DEEPEST);
        factory.setProperty("jdk.xml.elementAttributeLimit", 10_000);
        factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", 0);
        factory.setProperty("jdk.xml.totalEntitySizeLimit", 0);
    }

    /** Returns the outermost element, and does not look at what follows it. */
    Element root(String text) throws XMLStreamException {
        List<XmlNode> nodes = parse(text, false);
        return (Element) nodes.get(nodes.size() - 1);
    }

    /** Returns the outermost element, with the comments and instructions around it. */
    List<XmlNode> document(String text) throws XMLStreamException {
        return parse(text, true);
    }

    private List<XmlNode> parse(String text, boolean toEnd) throws XMLStreamException {
        XMLStreamReader reader = factory.createXMLStreamReader(new StringReader(Doctypes.without(text)));
        Deque<List<XmlNode>> open = new ArrayDeque<>();
        open.push(new ArrayList<>());
        try {
            while (reader.hasNext()) {
                int event = reader.next();
                add(event, reader, open);
                if (!toEnd && event == XMLStreamConstants.END_ELEMENT && open.size() == 1) {
                    break;
                }
            }
        } finally {
            reader.close();
        }
        return open.getLast();
    }

    private static void add(int event, XMLStreamReader reader, Deque<List<XmlNode>> open) throws XMLStreamException {
        List<XmlNode> siblings = open.getFirst();
        switch (event) {
            case XMLStreamConstants.START_ELEMENT -> {
                Element element = new Element(
                        name(reader.getPrefix(), reader.getLocalName()), attributes(reader), new ArrayList<>());
                siblings.add(element);
                open.push(element.children());
            }
            case XMLStreamConstants.END_ELEMENT -> open.pop();
            case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA -> siblings.add(new Text(reader.getText()));
            case XMLStreamConstants.COMMENT -> siblings.add(new Comment(reader.getText()));
            case XMLStreamConstants.PROCESSING_INSTRUCTION ->
                siblings.add(new Instruction(reader.getPITarget(), reader.getPIData()));

            default -> {}
        }
    }

    private static List<Attribute> attributes(XMLStreamReader reader) {
        List<Attribute> attributes = new ArrayList<>(reader.getAttributeCount());
        for (int i = 0; i < reader.getAttributeCount(); i++) {
            attributes.add(new Attribute(
                    name(reader.getAttributePrefix(i), reader.getAttributeLocalName(i)), reader.getAttributeValue(i)));
        }
        return attributes;
    }

    private static String name(@Nullable String prefix, String local) {
        return prefix == null || prefix.isEmpty() ? local : prefix + ":" + local;
    }

    /** Returns the error for a text that was refused. */
    static SinterException malformed(String text, XMLStreamException cause) {
        String problem = String.valueOf(cause.getMessage()).replaceFirst("(?s).*?\nMessage: ", "");
        return new SinterException(
                MALFORMED_RECORD_IN_PARSING,
                "The text " + Excerpt.of(text) + " cannot be read as XML. " + problem + " Correct it.",
                cause);
    }
}
