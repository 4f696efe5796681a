// One React app, bundled with each Ant Design. Version 4 ships a style sheet; version 5 writes its rules at run time.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { ORDERS, PLANS } from './parts.mjs';
import { writeApp } from './react-app.mjs';

export const title = 'Ant Design 4.24.16 → 5.21.6';

const react = { react: '17.0.2', 'react-dom': '17.0.2' };
export const packages = { production: { ...react, antd: '4.24.16' }, test: { ...react, antd: '5.21.6' } };

export const pages = ['/index.html', '/orders.html', '/account.html'];

const source = `
import React from 'react';
import { render } from 'react-dom';
import { Alert, Button, Card, Checkbox, Col, Form, Input, Layout, Row, Space, Table, Tabs, Tag, Typography } from 'antd';

const Plans = () => <>
  <Typography.Title>Ship every order today</Typography.Title>
  <Row gutter={24}>{${JSON.stringify(PLANS)}.map(({ name, price, about }) =>
    <Col span={8} key={name}><Card title={name} extra={price + ' a month'}>
      <Typography.Paragraph type="secondary">{about}</Typography.Paragraph>
      <Button type="primary" href="/account.html">Choose {name}</Button>
    </Card></Col>)}
  </Row>
</>;

const columns = [
  { title: 'Order', dataIndex: 'id' },
  { title: 'Customer', dataIndex: 'customer' },
  { title: 'Total', dataIndex: 'total' },
  { title: 'Status', dataIndex: 'paid', render: (paid) => <Tag color={paid ? 'success' : 'warning'}>{paid ? 'Paid' : 'Due'}</Tag> },
];
const Orders = () => <>
  <Tabs items={['Open', 'Shipped'].map((label) => ({ key: label, label }))} />
  <Table rowKey="id" columns={columns} dataSource={${JSON.stringify(ORDERS)}} pagination={false} />
</>;

const Account = () => <Form layout="vertical">
  <Typography.Title level={2}>Your account</Typography.Title>
  <Form.Item><Alert type="info" message="Your trial ends in 9 days." /></Form.Item>
  <Form.Item label="Shop"><Input placeholder="The name on your labels" /></Form.Item>
  <Form.Item label="Email" validateStatus="error" extra="This address is incomplete."><Input defaultValue="mina@" /></Form.Item>
  <Form.Item><Checkbox defaultChecked>Send me receipts</Checkbox></Form.Item>
  <Space><Button type="primary">Save</Button><Button>Cancel</Button></Space>
</Form>;

const Page = { '/index.html': Plans, '/orders.html': Orders, '/account.html': Account }[location.pathname];
render(<Layout>
  <Layout.Header style={{ color: 'white' }}>Parcelwise</Layout.Header>
  <Layout.Content style={{ padding: '32px 160px' }}><Page /></Layout.Content>
  <Layout.Footer>Made in Leeds since 2019. <Typography.Link href="/index.html">Terms</Typography.Link></Layout.Footer>
</Layout>, document.getElementById('app'));`;

export function build({ side, home, root }) {
  const sheet = side === 'production' ? 'antd.css' : 'reset.css';
  cpSync(join(home, 'node_modules/antd/dist', sheet), join(root, 'css/styles.css'));
  return writeApp({ home, root, pages, source });
}
