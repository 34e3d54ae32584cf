from flipside.ui.storage.studies import StoredStudy as StoredStudy
