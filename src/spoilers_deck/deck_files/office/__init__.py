"""Files of office programs: XLSX, XLS, ODS and DOCX."""
