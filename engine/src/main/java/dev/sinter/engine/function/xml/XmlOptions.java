package dev.sinter.engine.function.xml;

import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.document.TextOptions;
import dev.sinter.engine.function.xml.XmlNode.Attribute;
import dev.sinter.engine.function.xml.XmlNode.Element;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How the parts of an element stand for fields.
 *
 * @param prefix what the name of an attribute's field starts with
 * @param valueTag the field of the text that an element has beside attributes or elements
 */
record XmlOptions(
        TextOptions all,
        String prefix,
        String valueTag,
        @Nullable String nullValue,
        boolean trims,
        boolean dropsAttributes,
        boolean dropsNamespaces) {
    /** One map may serve all three functions. The last three keys mean something only for files. */
    private static final List<String> KEYS = List.of(
            "attributePrefix",
            "valueTag",
            "nullValue",
            "ignoreSurroundingSpaces",
            "excludeAttribute",
            "ignoreNamespace",
            "wildcardColName",
            "inferSchema",
            "preferDate",
            "prefersDecimal",
            "rowTag",
            "arrayElementName",
            "indent",
            "validateName",
            "rootTag",
            "declaration",
            "samplingRatio");

    static XmlOptions of(Invocation call, int index) {
        // Unlike JSON and CSV, XML has dates in one spelling only.
        TextOptions all = TextOptions.of(call, index, KEYS).withDefault("dateFormat", "yyyy-MM-dd");
        XmlOptions options = new XmlOptions(
                all,
                all.text("attributePrefix", "_"),
                all.text("valueTag", "_VALUE"),
                all.text("nullValue").orElse(null),
                all.flag("ignoreSurroundingSpaces", true),
                all.flag("excludeAttribute", false),
                all.flag("ignoreNamespace", false));
        if (options.valueTag.isEmpty() || options.valueTag.equals(options.prefix)) {
            throw all.invalid("valueTag", "Give a name that is not empty, and is not the attributePrefix.");
        }
        return options;
    }

    String fieldOf(Element element) {
        return local(element.name());
    }

    /** Returns the attributes that count, under the names of their fields. */
    List<Attribute> attributesOf(Element element) {
        if (dropsAttributes || element.attributes().isEmpty()) {
            return List.of();
        }
        // Two may have one name, once their namespaces are dropped.
        Map<String, Attribute> named = new LinkedHashMap<>();
        for (Attribute attribute : element.attributes()) {
            String field = prefix + local(attribute.name());
            named.put(field, new Attribute(field, attribute.value()));
        }
        return List.copyOf(named.values());
    }

    /** Returns a text as it is converted, or null if it stands for null. */
    @Nullable
    String valueOf(String text) {
        String value = trims ? text.trim() : text;
        return value.equals(nullValue) ? null : value;
    }

    private String local(String name) {
        return dropsNamespaces ? name.substring(name.lastIndexOf(':') + 1) : name;
    }
}
