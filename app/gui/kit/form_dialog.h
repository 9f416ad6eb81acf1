#pragma once

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>

#include "gui/kit/widgets.h"

namespace sheetwright::gui {

/// A few fields over Cancel and a verb.
class FormDialog : public QDialog {
public:
    /// Why the fields cannot be accepted as they are; empty if they can.
    using Check = std::function<QString()>;

    FormDialog(QWidget* parent, const QString& title, const QString& verb)
        : QDialog(parent), m_form(new QFormLayout), m_fault(plainLabel({}, "notice")) {
        setWindowTitle(title);
        setMinimumWidth(380);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        QPushButton* confirm = button(verb, "confirm", true);
        buttons->addButton(confirm, QDialogButtonBox::AcceptRole);
        buttons->button(QDialogButtonBox::Cancel)->setIcon({});
        auto* column = new QVBoxLayout(this);
        column->addLayout(m_form);
        column->addWidget(m_fault);
        column->addWidget(buttons);
        confirm->setDefault(true);
        m_fault->hide();
        connect(buttons, &QDialogButtonBox::accepted, this, &FormDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &FormDialog::reject);
    }

    template <typename Field>
    Field* add(const QString& caption, Field* field) {
        m_form->addRow(caption, field);
        return field;
    }
    void setCheck(Check check) { m_check = std::move(check); }

    void accept() override {
        m_fault->setText(m_check ? m_check() : QString());
        m_fault->setVisible(!m_fault->text().isEmpty());
        if (m_fault->text().isEmpty()) QDialog::accept();
    }

private:
    QFormLayout* m_form;
    QLabel* m_fault;
    Check m_check;
};

}  // namespace sheetwright::gui
