package dev.sinter.engine.function.xml;

import static dev.sinter.ErrorCondition.INVALID_PARAMETER_VALUE;
import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Excerpt;
import dev.sinter.engine.function.document.ReadText;
import dev.sinter.engine.function.document.TextReader;
import dev.sinter.engine.function.document.ValueColumn;
import dev.sinter.engine.function.xml.XmlNode.Comment;
import dev.sinter.engine.function.xml.XmlNode.Element;
import dev.sinter.engine.function.xml.XmlNode.Instruction;
import dev.sinter.engine.function.xml.XmlNode.Text;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.types.DataType;
import java.util.List;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import javax.xml.namespace.QName;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.stream.XMLStreamException;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathExpression;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import javax.xml.xpath.XPathFactoryConfigurationException;
import org.w3c.dom.Document;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;

/** Evaluates one XPath 1.0 expression on each document, by the JDK. */
final class PathEvaluator extends TextReader {
    private static final Pattern QUOTED = Pattern.compile("'[^']*'|\"[^\"]*\"");

    /** The JDK adds this function of XSLT, which would show a statement the properties of the JVM. */
    private static final Pattern SYSTEM_PROPERTY = Pattern.compile("system-property\\s*\\(");

    private final XmlParser parser = new XmlParser();
    private final String path;
    private final XPathExpression expression;
    private final DocumentBuilder documents;

    /** What a path gives, as a value of a type. */
    record Query(String path, DataType type) implements ReadText.Reading {
        @Override
        public TextReader newReader() {
            return new PathEvaluator(path, type);
        }

        @Override
        public boolean canFail() {
            return true;
        }
    }

    private PathEvaluator(String path, DataType type) {
        super(type);
        this.path = path;
        if (SYSTEM_PROPERTY.matcher(QUOTED.matcher(path).replaceAll("''")).find()) {
            throw new SinterException(UNSUPPORTED_FEATURE, "A path may not call system-property. Remove the call.");
        }
        try {
            XPathFactory factory = XPathFactory.newDefaultInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            XPath compiler = factory.newXPath();
            compiler.setXPathVariableResolver(name -> null);
            this.expression = compiler.compile(path);
            this.documents = DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder();
        } catch (XPathExpressionException | RuntimeException invalid) {
            throw invalid(path, invalid);
        } catch (XPathFactoryConfigurationException | ParserConfigurationException unavailable) {
            throw new IllegalStateException(unavailable);
        }
    }

    private static SinterException invalid(String path, Exception cause) {
        String problem = String.valueOf(cause.getMessage()).replaceFirst("^([\\w.]+Exception: )+", "");
        return new SinterException(
                INVALID_PARAMETER_VALUE,
                "The path " + Excerpt.of(path) + " cannot be used here (" + problem + "). Correct it.",
                cause);
    }

    @Override
    protected void fill(Slice text, ValueColumn result, int position) {
        if (text.length() == 0) {
            return;
        }
        Document document = documents.newDocument();
        document.setStrictErrorChecking(false);
        try {
            addAll(parser.document(text.toString()), document, document);
        } catch (XMLStreamException notXml) {
            throw XmlParser.malformed(text.toString(), notXml);
        }
        switch (result.type().kind()) {
            case BOOLEAN -> result.setLong(position, (Boolean) evaluate(document, XPathConstants.BOOLEAN) ? 1 : 0);
            case STRING -> result.setString(position, (String) evaluate(document, XPathConstants.STRING));
            case ARRAY -> setValues((NodeList) evaluate(document, XPathConstants.NODESET), result, position);
            default -> setNumber((Double) evaluate(document, XPathConstants.NUMBER), result, position);
        }
    }

    private Object evaluate(Document document, QName kind) {
        try {
            return expression.evaluate(document, kind);
        } catch (XPathExpressionException | RuntimeException unfit) {
            // The JDK reports some faults of a path, such as a number in place of nodes, with unchecked exceptions.
            throw invalid(path, unfit);
        }
    }

    private static void setValues(NodeList nodes, ValueColumn result, int position) {
        result.open(position);
        for (int i = 0; i < nodes.getLength(); i++) {
            int element = result.addElement(position);
            String value = nodes.item(i).getNodeValue();
            if (value != null) {
                result.part(0).setString(element, value);
            }
        }
    }

    /** A number narrows as in Java, even in ANSI mode. */
    private static void setNumber(double number, ValueColumn result, int position) {
        switch (result.type().kind()) {
            case SMALLINT -> result.setLong(position, (short) (int) number);
            case INT -> result.setLong(position, (int) number);
            case BIGINT -> result.setLong(position, (long) number);
            default -> result.setDouble(position, number);
        }
    }

    private static void addAll(List<XmlNode> nodes, Node parent, Document document) {
        for (XmlNode node : nodes) {
            if (node instanceof Element element) {
                org.w3c.dom.Element made = document.createElement(element.name());
                element.attributes().forEach(attribute -> made.setAttribute(attribute.name(), attribute.value()));
                addAll(element.children(), parent.appendChild(made), document);
            } else if (node instanceof Text text) {
                parent.appendChild(document.createTextNode(text.text()));
            } else if (node instanceof Comment comment) {
                parent.appendChild(document.createComment(comment.text()));
            } else if (node instanceof Instruction instruction) {
                parent.appendChild(document.createProcessingInstruction(instruction.target(), instruction.data()));
            }
        }
    }
}
