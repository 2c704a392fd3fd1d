// Tests the product from outside, as an application on the module path sees it.
open module dev.sinter.it {
    requires com.fasterxml.jackson.core;
    requires dev.sinter.api;
    requires dev.sinter.spi;
    requires java.se;
    requires jdk.management;
    requires org.junit.jupiter.api;
    requires org.junit.jupiter.params;

    uses dev.sinter.spi.backend.Backend;
    uses dev.sinter.spi.format.Format;
    uses dev.sinter.spi.memory.MemoryProvider;
}
