package org.madworkbench.image;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.OutputKeys;
import javax.xml.transform.Transformer;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NamedNodeMap;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** Cuts an XMP packet down to who made the image and on what terms (ISO 16684-1). */
final class XmpRights {
  private static final String RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#";

  /** Each is the start of a namespace and name, joined. */
  private static final List<String> KEPT =
      List.of(
          "http://purl.org/dc/elements/1.1/rights",
          "http://purl.org/dc/elements/1.1/creator",
          "http://ns.adobe.com/photoshop/1.0/Credit",
          "http://ns.adobe.com/xap/1.0/rights/",
          "http://creativecommons.org/ns#");

  private XmpRights() {}

  /** Empty if the packet names no rights, or is not XML. */
  static byte[] of(ByteBuffer packet) {
    try {
      DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultNSInstance();
      factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      DocumentBuilder builder = factory.newDocumentBuilder();
      builder.setErrorHandler(new DefaultHandler());
      // Writers pad a packet, with zeros too.
      int end = Binary.text(packet, 0, packet.limit()).lastIndexOf('>') + 1;
      Document all = builder.parse(new ByteArrayInputStream(Binary.copy(packet), 0, end));
      Document rights = builder.newDocument();
      Element description = rights.createElementNS(RDF, "rdf:Description");
      NodeList descriptions = all.getElementsByTagNameNS(RDF, "Description");
      for (int i = 0; i < descriptions.getLength(); i++) {
        if ("RDF".equals(descriptions.item(i).getParentNode().getLocalName())) {
          copyRights(descriptions.item(i), description);
        }
      }
      if (!description.hasAttributes() && !description.hasChildNodes()) {
        return new byte[0];
      }
      description.setAttributeNS(RDF, "rdf:about", "");
      rights
          .appendChild(rights.createElementNS("adobe:ns:meta/", "x:xmpmeta"))
          .appendChild(rights.createElementNS(RDF, "rdf:RDF"))
          .appendChild(description);
      return toBytes(rights);
    } catch (SAXException | IOException notXml) {
      return new byte[0];
    } catch (ParserConfigurationException | TransformerException e) {
      throw new IllegalStateException("Java's own XML library failed", e);
    }
  }

  /** A property is an attribute or a child. */
  private static void copyRights(Node from, Element to) {
    NamedNodeMap attributes = from.getAttributes();
    for (int i = 0; i < attributes.getLength(); i++) {
      Node attribute = attributes.item(i);
      if (isKept(attribute)) {
        to.setAttributeNS(
            attribute.getNamespaceURI(), attribute.getNodeName(), attribute.getNodeValue());
      }
    }
    for (Node child = from.getFirstChild(); child != null; child = child.getNextSibling()) {
      if (isKept(child)) {
        to.appendChild(to.getOwnerDocument().importNode(child, true));
      }
    }
  }

  private static boolean isKept(Node property) {
    return KEPT.stream()
        .anyMatch((property.getNamespaceURI() + property.getLocalName())::startsWith);
  }

  private static byte[] toBytes(Document document) throws TransformerException {
    Transformer writer = TransformerFactory.newDefaultInstance().newTransformer();
    writer.setOutputProperty(OutputKeys.OMIT_XML_DECLARATION, "yes");
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    writer.transform(new DOMSource(document), new StreamResult(bytes));
    return bytes.toByteArray();
  }
}
