/** The XML functions, on the JDK's own parser. No DTD is read, so no entity is expanded and nothing is fetched. */
package dev.sinter.engine.function.xml;
