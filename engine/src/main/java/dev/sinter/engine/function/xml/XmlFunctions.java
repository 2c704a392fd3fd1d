package dev.sinter.engine.function.xml;

import static dev.sinter.ErrorCondition.DATATYPE_MISMATCH;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.function.TypeArguments;
import dev.sinter.engine.function.document.AtomTexts;
import dev.sinter.engine.function.document.ReadText;
import dev.sinter.engine.function.document.RecordSchema;
import dev.sinter.engine.function.document.SchemaText;
import dev.sinter.engine.function.infer.CommonTypes;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.types.DataType;
import dev.sinter.types.IntervalType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.List;
import javax.xml.stream.XMLStreamException;

/** The functions that convert between documents and structs. */
public final class XmlFunctions {
    private XmlFunctions() {}

    @SqlFunction(
            name = "from_xml",
            signature = "(xml string, schema string[, options map]) -> struct",
            doc =
                    "Reads an XML element as the struct that a constant DDL string gives. A field that starts with _ is an attribute.")
    static Term fromXml(Invocation call) {
        DataType declared = TypeArguments.of(call.arity(2, 3), 1);
        XmlOptions options = XmlOptions.of(call, 2);
        if (!(declared instanceof StructType type)
                || Types.contains(
                        type,
                        part -> part instanceof MapType map
                                ? !map.keyType().equals(DataType.STRING)
                                : hasNoText(part))) {
            throw new SinterException(
                    DATATYPE_MISMATCH,
                    "from_xml cannot read " + declared
                            + ". Ask for a struct, without variants, in which maps have strings as keys.");
        }
        XmlReading reading = new XmlReading(RecordSchema.of(type, options.all()), options);
        reading.newReader(); // Refuses a faulty option now, and not at the first row.
        return call.apply(new ReadText(call.name(), reading), type, call.string(0));
    }

    @SqlFunction(
            name = "to_xml",
            signature = "(struct[, options map]) -> string",
            doc = "Writes a struct as an XML element, named ROW unless the option rowTag says otherwise.")
    static Term toXml(Invocation call) {
        Term value = call.arity(1, 2).argument(0);
        XmlOptions options = XmlOptions.of(call, 1);
        if (Types.isVoid(value.type())) {
            return Literal.nullOf(DataType.STRING);
        }
        if (!(value.type() instanceof StructType) || Types.contains(value.type(), XmlFunctions::cannotBeWritten)) {
            throw call.mismatch(0, "a struct without intervals or variants, whose maps have atomic keys");
        }
        for (String key : List.of("attributePrefix", "rowTag", "arrayElementName")) {
            if (options.all().text(key).filter(String::isEmpty).isPresent()) {
                throw options.all().invalid(key, "Give at least one character.");
            }
        }
        return call.apply(new WriteXml(options), DataType.STRING, AtomTexts.arguments(call, value, options.all()));
    }

    private static boolean hasNoText(DataType type) {
        return type.equals(DataType.VARIANT) || type.equals(DataType.CALENDAR_INTERVAL);
    }

    private static boolean cannotBeWritten(DataType type) {
        return type instanceof IntervalType
                || hasNoText(type)
                || (type instanceof MapType map && Types.isNested(map.keyType()));
    }

    @SqlFunction(
            name = "schema_of_xml",
            signature = "(xml string[, options map]) -> string",
            doc = "The struct, in DDL, that is inferred from a constant XML element.")
    static Term schemaOfXml(Invocation call) {
        String sample = SchemaText.sample(call);
        XmlOptions options = XmlOptions.of(call, 1);
        boolean failsFast = options.all().failsFast();
        try {
            DataType settled =
                    CommonTypes.settle(new XmlInference(options).ofStruct(new XmlParser().root(sample)), false);
            return SchemaText.of(settled == null ? StructType.of() : settled);
        } catch (XMLStreamException notXml) {
            if (failsFast) {
                throw XmlParser.malformed(sample, notXml);
            }
            return SchemaText.of(StructType.of(StructField.of(options.all().corruptName(), DataType.STRING)));
        }
    }
}
