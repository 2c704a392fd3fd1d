import dev.sinter.input.avro.AvroAdapter;
import dev.sinter.spi.input.InputAdapter;
import org.jspecify.annotations.NullMarked;

/** Lets statements read Avro's generic and specific records in place. */
@NullMarked
module dev.sinter.input.avro {
    requires transitive dev.sinter.api;
    requires dev.sinter.spi;
    requires org.apache.avro;
    requires static org.jspecify;

    exports dev.sinter.avro;

    provides InputAdapter with
            AvroAdapter;
}
